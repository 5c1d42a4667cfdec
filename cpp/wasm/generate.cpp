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
      .with("notes", puzzle.source.notes)
      .with("moves", moves);
}

namespace {

Task startGenerate(const Engine& engine, const std::string& bytes, const val& options) {
  return makeTask<GenerateJob>(engine.makeRequest(bytes, options, /*acceptsGoalOnly=*/true));
}

}  // namespace

void bindGenerate(const EngineClass& engine) { engine.function("generate", &startGenerate); }

}  // namespace hopslide
