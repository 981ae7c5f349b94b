package dev.hotwork.solver.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VoxelLayoutTest {
    @Test
    void anAdoptedFieldKeepsEachValueAtItsPlaceInThePiece() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            VoxelLayout old = layout(random);
            VoxelLayout next = layout(random);
            float[] field = new float[old.cells()];
            Map<List<Integer>, Float> byPlace = new HashMap<>();
            for (int cell = 0; cell < field.length; cell++) {
                field[cell] = 1 + cell;
                byPlace.put(place(old, cell), field[cell]);
            }
            float[] adopted = new float[next.cells()];
            Arrays.fill(adopted, Float.NaN);

            next.adopt(field, old, adopted);

            assertThat(IntStream.range(0, next.cells()))
                    .allMatch(cell -> adopted[cell] == byPlace.getOrDefault(place(next, cell), 0f));
        }
    }

    private static VoxelLayout layout(Random random) {
        return new VoxelLayout(
                2,
                random.nextInt(-3, 3),
                random.nextInt(-3, 3),
                random.nextInt(-3, 3),
                random.nextInt(3, 9),
                random.nextInt(3, 9),
                random.nextInt(3, 9));
    }

    private static List<Integer> place(VoxelLayout layout, int cell) {
        return List.of(
                layout.firstX() + cell % layout.nx(),
                layout.firstY() + cell / layout.nx() % layout.ny(),
                layout.firstZ() + cell / layout.plane());
    }
}
