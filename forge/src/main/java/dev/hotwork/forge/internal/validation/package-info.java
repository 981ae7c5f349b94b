/** The cases that check the flow models against outside results, measured through the public API. */
@NullMarked
package dev.hotwork.forge.internal.validation;

import org.jspecify.annotations.NullMarked;
