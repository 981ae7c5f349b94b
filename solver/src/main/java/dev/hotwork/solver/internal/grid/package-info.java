/** The voxel grid of one piece, and the steps that act on it. Not public API. */
@NullMarked
package dev.hotwork.solver.internal.grid;

import org.jspecify.annotations.NullMarked;
