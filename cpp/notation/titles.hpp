#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "notation/rows.hpp"
#include "puzzle/error.hpp"

namespace hopslide {

/// How to take text that is no part of any board, but looks like one with a slip in it.
enum class Doubts : std::uint8_t { AreTitles, AreBoards };

struct Body {
  std::vector<Row> rows;  ///< At least one.
  std::optional<Size> sizeInTitle;
};

/// The rows of cells in a text, without its titles, labels and comments.
Result<Body> bodyOf(std::string_view bytes, Doubts doubts);

}  // namespace hopslide
