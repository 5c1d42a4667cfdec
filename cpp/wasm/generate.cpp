// The engine method that generates an exercise.
#include "generate/generate.hpp"

#include "notation/writer.hpp"
#include "wasm/engine.hpp"

namespace hopslide {

static val toJs(const Exercise& exercise) {
  const auto& [puzzle, moves] = exercise;
  return Object()
      .with("start", write(puzzle.notation, puzzle.start))
      .with("goal", write(puzzle.notation, puzzle.goal))
      .with("notes", puzzle.notes)
      .with("moves", moves);
}

namespace {

Task startGenerate(const Engine& engine, const std::string& text, const val& options) {
  return makeTask<GenerateJob>(engine.makeRequest(text, options, /*acceptsGoalOnly=*/true));
}

}  // namespace

void bindGenerate(const EngineClass& engine) { engine.function("generate", &startGenerate); }

}  // namespace hopslide
