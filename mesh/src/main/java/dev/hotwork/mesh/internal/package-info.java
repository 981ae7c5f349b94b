/** One closed triangle mesh type, and the algorithms on it. Lengths are millimetres. Not public API. */
@NullMarked
package dev.hotwork.mesh.internal;

import org.jspecify.annotations.NullMarked;
