// The check of a proof, by code that shares only the rules with its builder.
#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "pounce/proof.hpp"

namespace pounce::python {

template <>
struct Convert<snails::ProofCheck> : PythonClass<"pounce.snails.Verification"> {
  static nb::object write(const snails::ProofCheck& found) {
    return make(!found.fault, found.checked, found.isComplete, found.start, found.fault);
  }
};

void bindSnailsVerifier(nb::module_& module) {
  module.def(
      "verify_proof",
      [](Folder folder, Arg<std::optional<Within<1>>> samples, Arg<std::uint64_t> seed,
         Threads threads, Memory memory) {
        const std::filesystem::path path =
            folder.read("folder").value_or(snails::Proof::defaultFolder());
        std::optional<std::uint64_t> count;
        if (const auto given = samples.read("samples")) count = given->value;
        const std::uint64_t chosen = seed.read("seed");
        requireProof(path);
        return interruptibly(budgetOf(threads, memory), [&](const Budget& budget) {
          return snails::verifyProof(path, {count, chosen, budget});
        });
      },
      "folder"_a = nb::none(), nb::kw_only(), "samples"_a = nb::none(), "seed"_a = 1,
      "threads"_a = nb::none(), "memory"_a = nb::none(),
      "Checks every position of a proof, as `pounce snails proof verify --all` does.\n\n"
      "With `samples` it checks only so many, which finds a gross fault and proves nothing.");
}

}  // namespace pounce::python
