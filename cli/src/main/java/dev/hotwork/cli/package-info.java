/** The hotwork command. Its flags and output are public; its classes are not. */
@NullMarked
package dev.hotwork.cli;

import org.jspecify.annotations.NullMarked;
