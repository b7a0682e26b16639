package dev.tine.processor.check.library;

/**
 * What a sublist, key set, wrapper or iterator is a window on.
 *
 * @param offset where the view's first element is; for an iterator, its next one
 */
record View(Object backing, int offset) {}
