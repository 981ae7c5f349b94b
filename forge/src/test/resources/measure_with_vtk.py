"""Reads bar.stl, .obj, .ply, .glb and .vti in a folder with VTK, and prints what it finds as key=value lines."""

import struct
import sys

from vtkmodules.vtkFiltersCore import vtkCellCenters
from vtkmodules.vtkIOGeometry import vtkGLTFReader, vtkOBJReader, vtkSTLReader
from vtkmodules.vtkIOPLY import vtkPLYReader
from vtkmodules.vtkIOXML import vtkXMLImageDataReader
from vtkmodules.vtkCommonDataModel import vtkTetra

stem = sys.argv[1] + "/bar."


def read(reader, kind):
    reader.SetFileName(stem + kind)
    reader.Update()
    return reader.GetOutput()


def print_centre(key, weighted):
    total = sum(weight for weight, _ in weighted)
    for axis in range(3):
        print(f"{key}.{axis}={sum(weight * point[axis] for weight, point in weighted) / total}")


def print_solid(kind, mesh, to_forge=lambda point: point):
    """The volume is signed, so that a wrong winding shows."""
    cones = []
    for cell in range(mesh.GetNumberOfCells()):
        points = mesh.GetCell(cell).GetPoints()
        corners = [to_forge(points.GetPoint(i)) for i in range(3)]
        cones.append((vtkTetra.ComputeVolume((0, 0, 0), *corners), [sum(axis) / 4 for axis in zip(*corners)]))
    print(f"{kind}.volume={sum(volume for volume, _ in cones)}")
    print_centre(kind + ".centre", cones)


print_solid("stl", read(vtkSTLReader(), "stl"))
print_solid("obj", read(vtkOBJReader(), "obj"))
print_solid("ply", read(vtkPLYReader(), "ply"))
blocks = read(vtkGLTFReader(), "glb").NewIterator()
blocks.InitTraversal()
print_solid("glb", blocks.GetCurrentDataObject(), lambda p: (1000 * p[0], -1000 * p[2], 1000 * p[1]))

image = read(vtkXMLImageDataReader(), "vti")
finder = vtkCellCenters()
finder.SetInputData(image)
finder.Update()
fills, heats = image.GetCellData().GetArray("fill"), image.GetCellData().GetArray("temperature")
cells = [(fills.GetValue(n), heats.GetValue(n), finder.GetOutput().GetPoint(n)) for n in range(image.GetNumberOfCells())]
metal = sum(fill for fill, _, _ in cells)
print(f"vti.volume={metal * image.GetSpacing()[0] ** 3 * image.GetDirectionMatrix().Determinant()}")
print(f"vti.temperature={sum(fill * celsius for fill, celsius, _ in cells) / metal}")
print(f"vti.turned={int(not image.GetDirectionMatrix().IsIdentity())}")
print_centre("vti.centre", [(fill, point) for fill, _, point in cells])
coldest = min(celsius for fill, celsius, _ in cells if fill > 0)
print_centre("vti.cold", [(fill, point) for fill, celsius, point in cells if celsius < coldest + 20])

# VTK skips a PLY's own properties, so these are read by the header.
with open(stem + "ply", "rb") as file:
    header, data = file.read().split(b"end_header\n", 1)
lines = [line.split() for line in header.decode().split("element vertex")[1].split("element face")[0].splitlines()]
row = struct.Struct("<" + "".join({"float": "f", "uchar": "B"}[line[1]] for line in lines[1:]))
for line, column in zip(lines[1:], zip(*row.iter_unpack(data[: row.size * int(lines[0][0])]))):
    print(f"ply.{line[2]}.min={min(column)}\nply.{line[2]}.max={max(column)}")
