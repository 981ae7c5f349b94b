/** The plastic collapse of a beam, as plain numbers. */
@NullMarked
package dev.hotwork.forge.internal.forming.beam;

import org.jspecify.annotations.NullMarked;
