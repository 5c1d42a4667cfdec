#pragma once

#include <cstdint>
#include <span>

#include "notation/tokens.hpp"

namespace hopslide {

/// What a word says of the board that follows it.
enum class Label : std::uint8_t { Other, Start, Goal, Case, Input, Output, Step };
Label labelOf(Text word);
constexpr bool isRole(Label name) { return name == Label::Start || name == Label::Goal; }

/// Whether a word is what programs or people write for nothing.
bool isBlankWord(Text word);

/// Makes words, with no text, of the cells that label a line, and a cell of a lone letter among tiles.
void findLabels(std::span<Token> line);

}  // namespace hopslide
