#pragma once

#include <optional>
#include <string>

#include "notation/size.hpp"

namespace hopslide {

/// The options that affect how a puzzle's text is parsed.
struct ParseOptions {
  /// A position or the name of a goal. If it is empty, the goal comes from the text.
  std::string goal;
  std::optional<Size> size;
  std::optional<int> reach;
  std::optional<std::string> order;
  std::optional<std::string> rules;
  /// Set for `generate`, where the text is a goal or a goal's name and needs no start.
  bool acceptsGoalOnly = false;
};

}  // namespace hopslide
