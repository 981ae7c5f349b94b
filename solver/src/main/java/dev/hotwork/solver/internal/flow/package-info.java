/** The voxel flow model: from a die and a surface to moved vertices. Not public API. */
@NullMarked
package dev.hotwork.solver.internal.flow;

import org.jspecify.annotations.NullMarked;
