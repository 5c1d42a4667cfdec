#pragma once

#include <cstdint>
#include <span>

#include "notation/tokens.hpp"

namespace hopslide {

/// What a word says about the board that follows it.
enum class Label : std::uint8_t { Other, Start, Goal, Case, Input, Output, Step };
Label labelOf(Text word);
/// Whether the label gives a board its role in a puzzle, as the start or the goal.
constexpr bool isRole(Label name) { return name == Label::Start || name == Label::Goal; }

/// Whether the line is a heading such as "Goal  Start", which puts the goal before the start.
bool namesGoalFirst(Tokens line);

/// Whether the word is one that programs or people write for an empty cell, such as "None" or "blank".
bool isBlankWord(Text word);

/// Reclassifies tokens by their context. Cells that only label or number the line become words with no
/// text, and a single letter among tiles becomes a cell.
void findLabels(std::span<Token> line);

}  // namespace hopslide
