package dev.tine.processor.analysis.effects.library;

import dev.tine.processor.analysis.effects.model.Choice;

/** An image is a grid of pixels, whose size never changes. */
final class Pictures implements Family {
  @Override
  public boolean describe(Call call, Model model) {
    if (!call.in("java/awt/image/(BufferedImage|(Writable)?Raster)")) {
      return false;
    }
    long point = Choice.bit(1) | Choice.bit(2);
    if (call.named("set(RGB|Pixels?|Samples?)")) {
      model.writesElements(0, point);
      model.readsFrom(1);
    } else if (call.named("get(RGB|Sample(Float|Double)?)") && !JdkTypes.isArray(call.result())) {
      model.readsElements(0, point);
    } else if (call.named("getRaster")) {
      model.returns(Model.operand(0));
    } else {
      return call.named("getWidth|getHeight|getType");
    }
    return true;
  }
}
