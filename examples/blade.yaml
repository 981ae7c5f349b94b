# A 150 x 20 x 20 mm bar becomes a long knife, with its tang at -x and its point at +x.
workpiece:
  box: [150, 20, 20]
  material: c45
  temperature: 1150

steps:
  # Draw the tang down from the last 25 mm, turning a quarter between passes.
  - pass: {from: [-58, 0], to: [-70, 0], step: 6, face: &small {flat: [14, 60]}, toHeight: 16, seconds: 0.5}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-57, 0], to: [-75, 0], step: 6, face: *small, toHeight: 15, seconds: 0.5}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [-55, 0], to: [-79, 0], step: 6, face: *small, toHeight: 13, seconds: 0.5}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-53, 0], to: [-83, 0], step: 6, face: *small, toHeight: 11, seconds: 0.5}

  # Still on edge, taper the other end, so that flattening will leave a point.
  - heat: {to: 1150}
  - pass: {from: [62, 0], to: [86, 0], step: 6, face: *small, tilt: [-14, 0], toHeight: [20, 14], seconds: 0.5}
  - rotate: {axis: x, degrees: 90}

  # Draw the whole bar out flat.
  - pass: {from: [-50, 0], to: [82, 0], step: 12, face: &flat {flat: [24, 80]}, toHeight: 15, seconds: 0.5}
  - heat: {to: 1150}
  - pass: {from: [-102, 0], to: [102, 0], step: 12, face: *flat, toHeight: 11, seconds: 0.5}

  # On edge again: true the edge and the tang, and forge the point.
  - heat: {to: 1150}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-62, 0], to: [73, 0], step: 15, face: *flat, toHeight: 24, seconds: 0.3}
  - pass: {from: [-84, 0], to: [-124, 0], step: 8, face: *small, tilt: [3, 0], toHeight: [12, 9.9], seconds: 0.3}
  - pass: {from: [84, 0], to: [104, 0], step: 5, face: *small, tilt: [-10, 0], toHeight: [24, 20.5], seconds: 0.3}
  - pass: {from: [112, 0], to: [137, 0], step: 5, face: *small, tilt: [-22, 0], toHeight: [19.5, 7], seconds: 0.3}
  - rotate: {axis: x, degrees: 90}

  # Long bites spread the metal more than they draw it.
  - heat: {to: 1150}
  - pass: {from: [-140, 0], to: [120, 0], step: 20, face: &long {flat: [40, 80]}, toHeight: 8, seconds: 0.5}
  - heat: {to: 1150}
  - pass: {from: [-160, 0], to: [155, 0], step: 15, face: *long, toHeight: 6, seconds: 0.3}

  # Dress the outline, and sharpen the point.
  - heat: {to: 1150}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-84, 0], to: [116, 0], step: 20, face: *long, toHeight: 28.5, seconds: 0.2}
  - pass: {from: [-118, 0], to: [-190, 0], step: 12, face: *flat, tilt: [3, 0], toHeight: [16, 12.2], seconds: 0.2}
  - heat: {to: 1150, x: [60, 250]}
  - pass: {from: [136, 0], to: [168, 0], step: 8, face: *small, tilt: [-9, 0], toHeight: [28, 23], seconds: 0.2}
  - pass: {from: [170, 0], to: [194, 0], step: 4, face: *small, tilt: [-24, 0], toHeight: [22.5, 10.9], seconds: 0.2}
  - rotate: {axis: x, degrees: 90}

  # Taper the thickness towards the point, and dress the outline once more.
  - heat: {to: 1150}
  - pass: {from: [-190, 0], to: [-10, 0], step: 20, face: *long, toHeight: 6, seconds: 0.2}
  - pass: {from: [0, 0], to: [200, 0], step: 10, face: *flat, tilt: [-0.5, 0], toHeight: [6, 4.3], seconds: 0.2}
  - heat: {to: 1150}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-96, 0], to: [144, 0], step: 20, face: *long, toHeight: 28.3, seconds: 0.1}
  - pass: {from: [158, 0], to: [186, 0], step: 7, face: *small, tilt: [-12, 0], toHeight: [27.4, 21.5], seconds: 0.1}
  - pass: {from: [194, 0], to: [218, 0], step: 3, face: *small, tilt: [-30, 0], toHeight: [18.5, 4.7], seconds: 0.1}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [-10, 0], to: [220, 0], step: 23, face: *long, tilt: [-0.5, 0], toHeight: [6, 4], seconds: 0.1}

  # Bevel the edge with a face that slopes down to it, and follow it round to the point.
  - heat: {to: 1150}
  - pass: {from: [-94, -8], to: [170, -8], step: 12, face: *flat, tilt: [0, 8], toHeight: [5.8, 4.7], seconds: 0.1}
  - heat: {to: 1150}
  - pass: {from: [-96, -8], to: [168, -8], step: 12, face: *flat, tilt: [0, 12], toHeight: [5.45, 4.3], seconds: 0.1}
  - pass: {from: [168, -8], to: [192, -5], step: 6, face: *small, tilt: [-2, 12], toHeight: [4.1, 3.7], seconds: 0.1}
  - pass: {from: [197, -3], to: [232, 9], step: 4.6, face: *small, tilt: [-5, 12], toHeight: [3.7, 1.9], seconds: 0.1}

  # Planish the hammer marks out of the bevel, and let the blade cool a little.
  - heat: {to: 1150, x: [-125, 260]}
  - pass: {from: [-88, -8], to: [152, -8], step: 20, face: *long, tilt: [-0.25, 12], toHeight: [5.3, 4.3], seconds: 0.1}
  - wait: 5
