#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopslide {

/// The size limits for the text of one puzzle and for a list of puzzles.
inline constexpr std::size_t kMaxTextBytes = std::size_t{64} * 1024,
                             kMaxListBytes = std::size_t{4} * 1024 * 1024;
inline constexpr int kMaxPuzzles = 10'000;

/// Decodes a file in UTF-8 or UTF-16.
std::u32string decodeText(std::string_view bytes);

/// Splits a file in UTF-8 or UTF-16 into lines, with any line ending. Characters that resemble ASCII
/// (full-width forms, and the brackets, quotes and arrows of other scripts) become ASCII. Invisible
/// characters and comments are dropped. Bytes in another encoding become U+FFFD, which is treated as a
/// letter.
std::vector<std::u32string> normalizedLines(std::string_view bytes);

/// Like `normalizedLines`, but with no guessing. It only converts full-width forms to ASCII, converts all
/// spaces to " ", and drops invisible characters.
std::vector<std::u32string> strictLines(std::string_view bytes);

std::string toUtf8(std::u32string_view text);

/// Returns `text` with its ASCII letters in lower case and no spaces at either end.
std::string lowerTrimmed(std::string_view text);

/// Converts the full-width letters, digits and spaces that a Chinese keyboard types to ASCII. The text is
/// UTF-8.
std::string toHalfWidth(std::string_view text);

/// Bytes that cannot be decoded become this character.
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool isDigit(char32_t c) { return c >= '0' && c <= '9'; }
std::vector<std::u32string> splitWords(std::u32string_view text);
bool isOneOf(char32_t c, std::u32string_view set);

/// Returns the value of a string of digits, capped at a billion, or -1 for any other string.
int parseNumber(std::u32string_view text);

}  // namespace hopslide
