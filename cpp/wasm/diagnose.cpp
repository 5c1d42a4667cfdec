// The engine method that diagnoses a student's program from its outputs.
#include "diagnosis/diagnose.hpp"

#include "wasm/engine.hpp"
#include "wasm/puzzle.hpp"

namespace hopslide {

static val toJs(const Counterexample& counterexample) {
  return Object()
      .with("run", counterexample.run)
      .with("puzzle", counterexample.puzzle)
      .with("expected", counterexample.expected)
      .with("route", counterexample.route)
      .with("isIllegal", counterexample.isIllegal)
      .with("marked", counterexample.firstDifferingMove);
}

static val toJs(const Diagnosis& diagnosis) {
  std::vector<const char*> mistakes;
  for (std::size_t bit = 0; bit < kMistakeIds.size(); ++bit) {
    if ((diagnosis.mistakes >> bit & 1U) != 0) mistakes.push_back(kMistakeIds[bit]);
  }
  return Object()
      .with("right", diagnosis.isRight)
      .with("next", diagnosis.next)
      .with("oddRun", diagnosis.oddRun)
      .with("mistakes", mistakes)
      .with("counterexample", diagnosis.counterexample);
}

namespace {

/// JavaScript passes each run as [input, output, ending], where the ending is an index into `Run::Ending`.
Task diagnoseRuns(const Engine& /*engine*/, const std::string& id, const val& jsRuns, int maxRuns) {
  std::vector<Run> runs;
  for (const val& run : emscripten::vecFromJSArray<val>(jsRuns))
    runs.push_back({run[0].as<std::string>(), run[1].as<std::string>(), Run::Ending(run[2].as<int>())});
  return finishedTask(findProblem(id).and_then(
      [&](const JudgeProblem* problem) { return diagnose(*problem, runs, maxRuns); }));
}

}  // namespace

void bindDiagnose(const EngineClass& engine) { engine.function("diagnose", &diagnoseRuns); }

}  // namespace hopslide
