/** The annotation processor: it drives analysis, plan, source and link, in that order. */
@NullMarked
package dev.tine.processor;

import org.jspecify.annotations.NullMarked;
