#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "puzzle/puzzle.hpp"

namespace hopslide {

/// What a program does beside searching the puzzle that it takes the input for.
enum class SearchBug : std::uint8_t {
  None,
  NoStartCheck,
  CountsPositions,
  NoRouteOutput,
  NotShortest,
  TooSmall,
  TooSlow
};

/// A model of a wrong program. Most are right searches of a wrong puzzle.
struct Mistake {
  std::string_view id;
  SearchBug bug = SearchBug::None;
  /// Changes the puzzle into the one that the program solves.
  void (*alterPuzzle)(Puzzle& puzzle) = nullptr;
  /// On a board of fewer cells its index is out of range.
  int minCells = 0;
};

/// The most specific come first. A mistake that is made in several ways has a model for each.
std::vector<Mistake> mistakesFor(PuzzleKind problem);

/// An input worth trying.
struct TestInput {
  std::string_view input;
  /// A program with this quirk may pass all other inputs.
  SearchBug reveals = SearchBug::None;
};

/// The shortest come first.
std::span<const TestInput> testInputsFor(PuzzleKind problem);

}  // namespace hopslide
