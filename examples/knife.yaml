# A 100 x 24 x 9 mm bar is forged into a knife, ground to shape, hardened along its edge, tempered and sharpened.
workpiece:
  box: [100, 24, 9]
  material: c45
  temperature: 1150
  edgeLength: 0.9
  voxelSize: 2
ground: {procedural: concrete, size: 30, alpha: 1}

steps:
  # On edge, draw the tang down.
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-24, 0], to: [-48, 0], step: 6, face: &small {flat: [14, 60]}, toHeight: 20, seconds: 0.3}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [-24, 0], to: [-45, 0], step: 7, face: *small, toHeight: 8, seconds: 0.3}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-24, 0], to: [-54, 0], step: 6, face: *small, toHeight: 15, seconds: 0.3}
  - rotate: {axis: x, degrees: 90}

  # Back in the fire, then flatten it all.
  - fire: {temperature: 1250, seconds: 40}
  - pass: {from: [-66, 0], to: [48, 0], step: 12, face: &flat {flat: [22, 80]}, toHeight: 7, seconds: 0.3}
  - fire: {temperature: 1250, seconds: 30}
  - pass: {from: [-80, 0], to: [60, 0], step: 14, face: *flat, toHeight: 5.2, seconds: 0.3}

  # Grind the outline: a straight spine and edge, a belly that sweeps up to a dropped point, and a notch for the finger.
  - grind: {plane: {point: [0, 11, 0], normal: [0, 1, 0]}}
  - grind: {plane: {point: [83, 7, 0], normal: [0.11, 1, 0]}}
  - grind: {plane: {point: [0, -13, 0], normal: [0, -1, 0]}}
  - grind: {plane: {point: [30, -13, 0], normal: [3, -22, 0]}}
  - grind: {plane: {point: [52, -10, 0], normal: [6.5, -17, 0]}}
  - grind: {plane: {point: [69, -3.5, 0], normal: [10.5, -14, 0]}}
  - grind: {plane: {point: [-83, 0, 0], normal: [-1, -0.3, 0]}}
  - grind: {wheel: {centre: [-24, -16, 2.6], axis: [0, 0, 1], radius: 12}}

  # Harden the edge alone, so that the spine and the tang stay tough, and temper it.
  - heat: {to: 700}
  - fire: {temperature: 900, seconds: 120}
  - quench: {in: oil, x: [-12, 90], y: [-20, 3]}
  - temper: {temperature: 200, seconds: 3600}

  # Grind the bevels on both sides, down to an edge 0.4 mm thick.
  - grind: {plane: {point: [60, -13, 2.8], normal: [0, -0.15, 1], width: 132}}
  - grind: {plane: {point: [60, -13, 2.4], normal: [0, -0.15, -1], width: 132}}
  - grind: {plane: {point: [30, -13, 2.8], normal: [0.020, -0.149, 1], width: 72}}
  - grind: {plane: {point: [30, -13, 2.4], normal: [0.020, -0.149, -1], width: 72}}
  - grind: {plane: {point: [52, -10, 2.8], normal: [0.054, -0.140, 1], width: 72}}
  - grind: {plane: {point: [52, -10, 2.4], normal: [0.054, -0.140, -1], width: 72}}
  - grind: {plane: {point: [69, -3.5, 2.8], normal: [0.090, -0.120, 1], width: 72}}
  - grind: {plane: {point: [69, -3.5, 2.4], normal: [0.090, -0.120, -1], width: 72}}
  - heat: {to: 20}

views: [hardness]
measure: {thicknessAt: [[15, 9, 6], [15, -12, 6]]}
