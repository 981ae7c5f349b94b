/** Settings shared by the grid and the flow model. Not public API. */
@NullMarked
package dev.hotwork.solver.internal;

import org.jspecify.annotations.NullMarked;
