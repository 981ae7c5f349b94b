# A 150 x 20 x 20 mm bar becomes a long knife. The tang is at -x and the point at +x.
workpiece:
  box: [150, 20, 20]
  material: c45
  temperature: 1150

steps:
  # Draw the tang down from the last 20 mm, turning a quarter between passes.
  - pass: {from: [-64, 0], to: [-76, 0], step: 6, face: &small {flat: [14, 60]}, toHeight: 15, seconds: 0.5}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [-64, 0], to: [-82, 0], step: 6, face: *small, toHeight: 15, seconds: 0.5}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [-65, 0], to: [-89, 0], step: 6, face: *small, toHeight: 11, seconds: 0.5}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [-65, 0], to: [-95, 0], step: 6, face: *small, toHeight: 11, seconds: 0.5}

  # Still on edge, taper the other end to a point.
  - heat: {to: 1150}
  - pass: {from: [40, 0], to: [76, 0], step: 6, face: *small, tilt: [-9, 0], toHeight: [20, 12], seconds: 0.5}
  - rotate: {axis: x, degrees: -90}
  - pass: {from: [40, 0], to: [82, 0], step: 7, face: *small, tilt: [-6, 0], toHeight: [19, 13], seconds: 0.5}
  - rotate: {axis: x, degrees: 90}
  - pass: {from: [52, 0], to: [88, 0], step: 6, face: *small, tilt: [-16, 0], toHeight: [19, 5], seconds: 0.5}
  - rotate: {axis: x, degrees: -90}

  # Draw the whole bar out flat.
  - heat: {to: 1150}
  - pass: {from: [-55, 0], to: [100, 0], step: 12, face: &flat {flat: [24, 80]}, toHeight: 15, seconds: 0.5}
  - pass: {from: [-70, 0], to: [110, 0], step: 12, face: *flat, toHeight: 11, seconds: 0.5}
  - heat: {to: 1150}
  - pass: {from: [-150, 0], to: [130, 0], step: 12, face: *flat, toHeight: 8, seconds: 0.5}
  - heat: {to: 1150}
  - pass: {from: [-180, 0], to: [150, 0], step: 12, face: *flat, toHeight: 6, seconds: 0.5}
