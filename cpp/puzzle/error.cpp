#include "puzzle/error.hpp"

namespace hopslide {

Error::Error(const char* code, const char* reason) : code(code), reason(reason) {}
Error::Error(const Error& other) = default;
Error::Error(Error&& other) noexcept = default;
Error& Error::operator=(const Error& other) = default;
Error& Error::operator=(Error&& other) noexcept = default;
Error::~Error() = default;

Error& Error::with(const char* name, std::string_view value) {
  details.emplace_back(name, value);
  return *this;
}

Error& Error::with(const char* name, long long value) { return with(name, std::to_string(value)); }

std::unexpected<Error> fail(const Error& error) { return std::unexpected(error); }

}  // namespace hopslide
