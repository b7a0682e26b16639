/** The annotations that mark a recursion, and its buffers, for Tine. */
module dev.tine {
  exports dev.tine;
}
