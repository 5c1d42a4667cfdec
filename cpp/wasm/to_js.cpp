#include "wasm/to_js.hpp"

namespace hopslide {

Object& Object::set(const char* name, const val& member) {
  if (!member.isUndefined()) value.set(name, member);
  return *this;
}

val toJs(bool value) { return val(value); }
val toJs(double value) { return val(value); }
val toJs(std::string_view text) { return val(std::string(text)); }

val toJs(const Error& error) {
  Object details;
  for (const auto& [name, value] : error.details) details.with(name.c_str(), value);
  return Object().with("code", error.code).with("reason", error.reason).with("details", details);
}

val toJs(const SearchCounts& counts) {
  return Object()
      .with("expanded", counts.expanded)
      .with("generated", counts.generated)
      .with("stored", counts.stored);
}

val toJs(const SearchProgress& progress) {
  return Object{toJs(progress.counts)}
      .with("atLeast", progress.counts.lowerBound)
      .with("bytes", progress.bytes)
      .with("moves", progress.moves)
      .with("round", progress.round)
      .with("fraction", progress.fraction);
}

}  // namespace hopslide
