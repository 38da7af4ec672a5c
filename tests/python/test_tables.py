import json
import os
import pickle
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

import pounce
from pounce import snails
from pounce.snails import Position, Tables, Verdict

NUMBERS = {"win": 1, "draw": 0, "loss": -1}


def test_probes_one_by_one_and_in_a_batch(tables, cases):
    def pieces(case):
        return sum(map(str.isalpha, case["fen"].split()[0]))

    # Endings of five pieces would be built on the spot, which takes too long here.
    probes = [case for case in cases("table-probes") if pieces(case) <= 4]
    probes.append({"fen": "c2s2c/7/7/7/7/7/C2S2C w"})
    values = tables.probe_batch(Position(case["fen"]) for case in probes)
    assert 0 < values.covered.sum() < len(probes)
    for case, result, plies, covered in zip(probes, *values, strict=True):
        verdict = tables.probe(Position(case["fen"]))
        assert covered == (pieces(case) <= 4)
        if covered:
            assert verdict == Verdict(case["result"], case["plies"])
            assert result == NUMBERS[case["result"]]
            assert plies == (-1 if case["plies"] is None else case["plies"])
        else:
            assert (verdict, result, plies) == (None, 0, -1)
    assert tables.probe_batch([]).results.shape == (0,)


def test_building_keeps_what_is_there(tmp_path):
    assert Tables(tmp_path).most_pieces == 0
    assert [(t.material, t.built) for t in snails.build_tables("SvS", tmp_path)] == [("SvS", True)]
    assert [t.built for t in snails.build_tables(["SCvS"], str(tmp_path))] == [False, True]
    assert (Tables(tmp_path).most_pieces, Tables(tmp_path).folder) == (3, tmp_path)


def test_distances_are_built_beside_result_tables(tmp_path):
    snails.build_tables("SCvS", tmp_path, results_only=True)
    assert Tables(tmp_path).probe(Position("s3C2/S6/7/7/7/7/7 w")) == Verdict("win", 1)


def test_a_damaged_table_is_named(tmp_path):
    snails.build_tables("SCvS", tmp_path)
    os.truncate(tmp_path / "SCvS.ptb", 100)
    with pytest.raises(pounce.DamagedFileError, match=r"SCvS\.ptb"):
        Tables(tmp_path).probe_batch([Position("s3C2/S6/7/7/7/7/7 w")])


def test_samples_carry_the_tables_answers(tables):
    samples = snails.sample("SCRvS", 500, seed=4)
    assert len(set(samples.results)) > 1
    assert np.array_equal(samples.observations, snails.observations(samples.positions))
    assert np.array_equal(samples.action_masks, snails.action_masks(samples.positions))
    assert np.array_equal(
        [samples.results, samples.plies], tables.probe_batch(samples.positions)[:2]
    )
    for row, position in enumerate(samples.positions):
        verdict = tables.probe(position)
        ranked = {position.action_of(m.move): m.verdict for m in tables.rank_moves(position)}
        best = {action for action in ranked if ranked[action] == verdict}
        sound = {action for action in ranked if ranked[action].result == verdict.result}
        assert set(np.flatnonzero(samples.best_actions[row])) == best
        assert set(np.flatnonzero(samples.sound_actions[row])) == sound


@pytest.mark.skipif("POUNCE" not in os.environ, reason="POUNCE does not name the program")
def test_samples_are_the_commands(tables):
    words = "snails tables sample SRvSC --count 100 --seed 9 --json".split()
    lines = subprocess.check_output([os.environ["POUNCE"], *words]).splitlines()
    samples = snails.sample("SRvSC", 100, seed=9)
    for line, position, best in zip(lines, samples.positions, samples.best_actions, strict=True):
        expected = json.loads(line)
        assert position.fen() == expected["fen"]
        moves = [str(position.move_of(action)) for action in np.flatnonzero(best)]
        assert sorted(moves) == sorted(expected["bestMoves"])


def test_sampling_builds_only_small_tables(tmp_path):
    assert len(snails.sample("SRvS", 3, folder=tmp_path)) == 3
    assert (tmp_path / "SRvS.ptb").exists()
    with pytest.raises(pounce.ResourceError, match="SCCvSCC has 6 pieces"):
        snails.sample("SCCvSCC", 3, folder=tmp_path)


def test_the_proof_agrees_with_the_tables(proof, tables, cat_against_cat):
    assert proof.holds(cat_against_cat) and proof.holds(cat_against_cat, "blue")
    assert not proof.holds(Position("s3C2/S6/7/7/7/7/6c w"), snails.Side.BLUE)
    sound = {m.move for m in tables.rank_moves(cat_against_cat) if m.verdict.result == "draw"}
    assert set(proof.safe_moves(cat_against_cat)) == sound


def test_perfect_play_refuses_what_an_analysis_answers(proof, cat_against_cat):
    engine = snails.Engine(proof=proof.folder)
    assert engine.search(cat_against_cat, depth=2).score == snails.Score(0, None, "draw")
    with pytest.raises(pounce.ResourceError, match="does not cover"):
        engine.search(Position(), depth=2)
    assert engine.analyse(Position(), depth=2).score.kind == "estimate"


def test_an_analysis_builds_its_table_in_a_folder_that_exists(tmp_path):
    analysis = snails.Engine(tables=tmp_path).analyse(Position("7/7/3s3/7/7/7/CS2C2 w"), depth=1)
    assert (analysis.score.kind, analysis.score.mate_plies) == ("win", 9)
    assert analysis.known_moves[0].score == analysis.score
    with pytest.raises(pounce.InputError, match="no folder"):
        snails.Engine(tables=tmp_path / "absent")


def test_pickles_of_the_first_release_open():
    for flag in (b"I00", b"I01"):
        tables = pickle.loads(b"cpounce.snails\nTables\n(V/some/folder\n" + flag + b"\ntR.")
        assert tables.folder == Path("/some/folder")

    def stored(name, fields):
        make = f"ccopy_reg\n_reconstructor\n(cpounce.snails\n{name}\nc__builtin__\nobject\nNtR"
        return f"{make}({fields}db"

    score = stored("Score", "Vvalue\nI31999\nVmate_plies\nI1\n")
    line = stored("Variation", f"Vscore\n{score}Vmoves\n(l")
    work = "Vdepth\nI1\nVnodes\nI9\nVtable_hits\nI0\nVtime\nF0.0\n"
    text = stored("Analysis", f"Vbest_move\nNVlines\n({line}l{work}") + "."
    analysis = pickle.loads(text.encode())
    assert analysis.score == analysis.lines[0].score == snails.Score(31999, 1, "win")
    assert analysis.known_moves == []


def test_a_search_adds_only_sound_moves(proof, cat_against_cat):
    assert proof.search_safe_moves(cat_against_cat, nodes=50) == proof.safe_moves(cat_against_cat)
    # Rabbits alone cannot force mate, whatever the proof holds.
    beyond = Position("3s3/2r1r2/7/7/7/7/C1S3C w")
    assert not proof.safe_moves(beyond)
    assert proof.search_safe_moves(beyond) == beyond.legal_moves()


def test_the_opening_needs_no_proof():
    results = {str(first.move): first.result for first in snails.opening()}
    assert set(results) == {str(move) for move in Position().legal_moves()}
    assert results["a1a3"] is snails.Result.DRAW


def test_a_missing_proof(tmp_path):
    assert not snails.Proof.is_built(tmp_path)
    for use in [
        lambda: snails.Proof(tmp_path),
        lambda: snails.Engine(proof=tmp_path),
        lambda: snails.review(snails.Game(), proof=tmp_path),
    ]:
        with pytest.raises(pounce.ResourceError, match=r"no proof; snails\.build_proof"):
            use()


def test_a_proof_is_verified(proof, cat_against_cat, tmp_path):
    whole = snails.verify_proof(proof.folder)
    assert whole and whole.all and (whole.start, whole.fault) == (cat_against_cat, None)
    sample = snails.verify_proof(proof.folder, samples=50)
    assert sample.ok and not sample.all and sample.checked == 50 < whole.checked

    copy = shutil.copytree(proof.folder, tmp_path / "copy")
    (copy / "SCvSC.ppf").write_bytes((copy / "SCvSC.ppf").read_bytes()[:-9])
    damaged = snails.verify_proof(copy)
    assert not damaged and "SCvSC.ppf" in damaged.fault
    with pytest.raises(pounce.ResourceError, match="holds no proof"):
        snails.verify_proof(tmp_path)
