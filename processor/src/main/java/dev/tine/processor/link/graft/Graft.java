package dev.tine.processor.link.graft;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.Pass;
import dev.tine.processor.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.objectweb.asm.tree.ClassNode;

/**
 * Makes the generated classes part of the user's. Afterwards no stand-in is left, the task classes
 * are nestmates, and an annotated method {@code m} has beside it {@code m$forking}, a numbered
 * {@code m$at} for each counted loop and, if it has a threshold, {@code m$isSmall}.
 *
 * @param userLines for each line of the generated file, the user's line that it comes from
 */
public record Graft(Plan plan, List<Integer> userLines) implements Pass {
  @Override
  public void apply(Nest nest) {
    new StandInRemoval(plan.standIns(), nest).apply();
    ClassNode generated =
        Objects.requireNonNull(nest.find(StandInRemoval.internalName(plan.generated())));
    MethodMover mover = new MethodMover(nest, generated, userLines);
    int ranges = 0;
    for (Plan.Forking method : plan.methods()) {
      mover.move(method.name(), method.original(), "$forking");
      for (Plan.Range range : method.ranges()) {
        mover.move(range.method(), method.original(), "$at" + ++ranges);
      }
      if (method.cutoff() != null) {
        mover.move(method.cutoff().name(), method.original(), "$isSmall");
      }
    }
    mover.finish();
    joinNest(nest);
  }

  private static void joinNest(Nest nest) {
    ClassNode host = nest.host();
    if (host.nestMembers == null) {
      host.nestMembers = new ArrayList<>();
    }
    for (ClassNode generated : nest.taskClasses()) {
      generated.nestMembers = null;
      generated.nestHostClass = host.name;
      host.nestMembers.add(generated.name);
    }
  }
}
