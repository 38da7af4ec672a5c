// Matching a solution's answers against a catalogue of mistakes. A variant is a struct of one-byte
// switches, each of which makes a simple solver get one rule wrong. The default values give the
// right rules.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pounce::judge {

template <class Variant>
struct Mistake {
  /// States the mistake, and then the right rule.
  std::string_view diagnosis;
  std::vector<Variant> variants;  ///< The forms that the mistake takes in code.
  /// The name of the aimed cases that show this mistake, if it has any of its own.
  std::string_view caseName{};
};

/// The variant that makes the mistakes of both.
template <class Variant>
Variant combined(const Variant& first, const Variant& second) {
  static_assert(alignof(Variant) == 1, "every switch must be one byte");
  using Switches = std::array<unsigned char, sizeof(Variant)>;
  const auto right = std::bit_cast<Switches>(Variant{});
  const auto added = std::bit_cast<Switches>(second);
  auto switches = std::bit_cast<Switches>(first);
  for (std::size_t i = 0; i < switches.size(); ++i) {
    if (added[i] != right[i]) switches[i] = added[i];
  }
  return std::bit_cast<Variant>(switches);
}

/// Returns the diagnosis of the first mistake that has a variant which `fits`.
template <class Variant, class Fits>
std::optional<std::string> findMistake(std::span<const Mistake<Variant>> catalogue, Fits fits) {
  for (const Mistake<Variant>& mistake : catalogue) {
    if (std::any_of(mistake.variants.begin(), mistake.variants.end(), fits)) {
      return std::string(mistake.diagnosis);
    }
  }
  return {};
}

/// Returns the diagnoses of the first two mistakes that fit when combined. Call it only after
/// `findMistake` has found that no single mistake fits.
template <class Variant, class Fits>
std::optional<std::string> findMistakePair(std::span<const Mistake<Variant>> catalogue, Fits fits) {
  for (std::size_t i = 0; i < catalogue.size(); ++i) {
    for (const Variant& first : catalogue[i].variants) {
      const auto fitsWithFirst = [&](const Variant& other) { return fits(combined(first, other)); };
      if (const auto second = findMistake(catalogue.subspan(i + 1), fitsWithFirst)) {
        return std::string(catalogue[i].diagnosis) + " Also, " + *second;
      }
    }
  }
  return {};
}

}  // namespace pounce::judge
