/** A private second javac, because attributing bodies inside the user's compilation breaks it. */
@NullMarked
package dev.tine.processor.analysis.javac;

import org.jspecify.annotations.NullMarked;
