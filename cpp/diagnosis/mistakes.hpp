#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// A bug in how a program searches or reports, as opposed to a bug in the rules of the puzzle.
enum class SearchBug : std::uint8_t {
  None,
  NoStartCheck,
  CountsPositions,
  NoRouteOutput,
  NotShortest,
  TooSmall,
  TooSlow
};

/// A model of a wrong program. Most models are a correct search of the wrong puzzle.
struct Mistake {
  std::string_view id;
  SearchBug bug = SearchBug::None;
  /// Changes the puzzle into the one that the program actually solves.
  void (*alterPuzzle)(Puzzle& puzzle) = nullptr;
  /// On a board with fewer cells than this, the program indexes out of range.
  int minCells = 0;
};

/// Returns the mistakes, most specific first. A mistake that can be made in several ways has a model for
/// each.
std::vector<Mistake> mistakesFor(PuzzleKind problem);

/// An input that the user can be asked to run the program on.
struct TestInput {
  std::string_view input;
  /// A bug that this input exposes, and that may go unnoticed on all the others.
  SearchBug reveals = SearchBug::None;
};

/// Returns the inputs, shortest first.
std::span<const TestInput> testInputsFor(PuzzleKind problem);

}  // namespace hopslide
