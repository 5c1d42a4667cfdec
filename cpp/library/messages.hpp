#pragma once

#include <string>

#include "puzzle/error.hpp"

namespace hopslide {

/// Returns the English message for an error or a note. It is printable ASCII, whatever the user typed. Only
/// native programs link this: in JavaScript the messages come from web/engine/wording.
std::string messageOf(const Error& error);

}  // namespace hopslide
