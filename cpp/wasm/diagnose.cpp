// The engine method that diagnoses a student's program from its outputs.
#include "diagnosis/diagnose.hpp"

#include "wasm/engine.hpp"
#include "wasm/puzzle.hpp"

namespace hopslide {

static val toJs(const Counterexample& counterexample) {
  return Object()
      .with("run", counterexample.run)
      .with("puzzle", counterexample.puzzle)
      .with("moves", counterexample.moves)
      .with("route", counterexample.route)
      .with("isIllegal", counterexample.isIllegal)
      .with("marked", counterexample.firstDifferingMove);
}

static val toJs(const Diagnosis& diagnosis) {
  return Object()
      .with("right", diagnosis.isRight)
      .with("next", diagnosis.next)
      .with("nonNumericRun", diagnosis.nonNumericRun)
      .with("mistake", diagnosis.mistake)
      .with("counterexample", diagnosis.counterexample);
}

namespace {

/// JavaScript passes each run as [input, output, ending], where the ending is an index into `Run::Ending`.
Task diagnoseRuns(const Engine& /*engine*/, const std::string& problem, const val& jsRuns) {
  std::vector<Run> runs;
  for (const val& run : emscripten::vecFromJSArray<val>(jsRuns))
    runs.push_back({run[0].as<std::string>(), run[1].as<std::string>(), Run::Ending(run[2].as<int>())});
  return finishedTask(diagnose(problem, runs));
}

}  // namespace

void bindDiagnose(const EngineClass& engine) { engine.function("diagnose", &diagnoseRuns); }

}  // namespace hopslide
