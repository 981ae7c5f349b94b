/**
 * The viscoplastic solve: one substep of rigid, incompressible, rate-sensitive flow between two dies. It knows a grid,
 * its metal and its contacts, and nothing of meshes or blows.
 */
@NullMarked
package dev.hotwork.solver.internal.plastic;

import org.jspecify.annotations.NullMarked;
