// The engine methods that count and list the positions at each depth.
#include "explore/explore.hpp"

#include "wasm/engine.hpp"
#include "wasm/puzzle.hpp"

namespace hopslide {

static val toJs(const Exploration& exploration) {
  Object object = describeStartAndGoal(exploration.puzzle)
                      .with("layers", exploration.layers)
                      .with("limit", exploration.limit);
  if (exploration.paths)
    object.with("moves", exploration.paths->moves).with("shortestPaths", exploration.paths->count);
  return object;
}

void bindExplore(const EngineClass& engine) {
  engine.function("explore", &startJob<ExploreJob>)
      .function("layer", &startJob<ListLayerJob, unsigned, unsigned, unsigned>);
}

}  // namespace hopslide
