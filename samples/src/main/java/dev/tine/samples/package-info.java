/** Programs written as a user of Tine would write them. Each stands alone and can be copied. */
@NullMarked
package dev.tine.samples;

import org.jspecify.annotations.NullMarked;
