#pragma once

#include <optional>
#include <string_view>

#include "solver/solve.hpp"

namespace hopslide {

/// If the solution's goal was assumed, returns the name of another goal that is less than half as far, which
/// is then likely to be the one that was meant. It only looks on boards that are solved at once.
std::optional<std::string_view> nearerGoal(const Solution& solution);

}  // namespace hopslide
