import json
import os
import re
import signal
import sys
import time
from pathlib import Path

from support import GCNWEAVE, GEMM_MACROS, GEMM_SOURCE, ROOT, SMALL, WRAPPER, Case

GEMM = ["-std=c++17", *GEMM_MACROS, f"-I{GEMM_SOURCE.parent}"]
GPU_SAMPLE = ROOT / "samples/gpu/check_gemm.hip"


class WrapperCase(Case):
    def setUp(self):
        super().setUp()
        self.environment["GCNWEAVE_DUMP_DIR"] = str(self.folder / "dump")

    def tearDown(self):
        self.assertEqual(os.listdir(self.folder / "tmp"), [], "temporary files were left")

    def wrap(self, *arguments, **options):
        return self.call(WRAPPER, *arguments, **options)

    def device_code(self, name):
        """The mnemonics of each code object that a file holds, however it is bundled."""
        data = (self.folder / name).read_bytes()
        for match in re.finditer(rb"\x7fELF\x02\x01\x01\x40", data):
            self.write("device.elf", data[match.start():])
            yield self.mnemonics(self.call("llvm-objdump-22", "-d", "device.elf").stdout)

    @staticmethod
    def mnemonics(text):
        return " ".join(re.findall(r"^\t((?:ds|v_mfma|s_barrier|global)[a-z0-9_]*)", text, re.M))

    def assert_rewritten(self, name, count=1, evidence="ir"):
        objects = list(self.device_code(name))
        dumps = list(self.folder.glob("dump/*.after.s"))
        self.assertEqual((len(objects), len(dumps)), (count, count))
        for after in dumps:
            before = after.with_name(after.name.replace("after", "before"))
            self.assertIn(self.mnemonics(after.read_text()), objects)
            self.assertNotIn(self.mnemonics(before.read_text()), objects)
            report = before.with_name(after.name.replace("after.s", "report.json")).read_text()
            self.assertIn('"proved": true', report)
            self.assertIn(f'"evidence": "{evidence}"', report)
            self.weave("verify", before, after)


class Hipcc(WrapperCase):
    def setUp(self):
        super().setUp()
        self.need("hipcc")

    def test_object_for_two_targets_with_debug_info_and_dependencies(self):
        done = self.wrap("--offload-arch=gfx908:sramecc+:xnack-", "--offload-arch=gfx90a:xnack+",
                         "-g", "-MD", "-MF", "k.d", "-c", GPU_SAMPLE, "-o", "k.o")
        self.assertEqual(done.stdout + done.stderr, "")
        self.assert_rewritten("k.o", 2)
        self.assertRegex(self.read("k.d"), r"(?s)^k\.o:.*hip_runtime\.h")

    def test_genco(self):
        self.wrap("--offload-arch=gfx90a", "--genco", *GEMM, GEMM_SOURCE, "-o", "k.co")
        self.assert_rewritten("k.co")

    def test_gpu_sample_links_with_a_second_source_and_says_it_has_no_gpu(self):
        self.wrap("--offload-arch=gfx90a", GPU_SAMPLE, self.write("host.cpp", "int x;\n"),
                  "-o", "app")
        for empty in self.folder.glob("dump/host-*"):
            empty.unlink()
        self.assert_rewritten("app")
        done = self.call("./app", status=None)
        self.assertIn("wrong: 0" if done.returncode == 0 else "No AMD GPU was found",
                      done.stdout + done.stderr)

    def test_relocatable_code_is_rewritten_when_linked(self):
        # Debian's hipcc would take whichever lld is the default, which may be too old for it.
        common = ["--offload-arch=gfx90a", "-fgpu-rdc", "-B/usr/lib/llvm-15/bin"]
        note = self.wrap(*common, "-c", GPU_SAMPLE, "-o", "k.o").stderr
        self.assertEqual(note.count("nothing was rewritten"), 1)
        self.call("find", "tmp", "-mindepth", "1", "-delete")  # clang 15 leaves folders behind.
        self.wrap(*common, "--hip-link", "k.o", "-o", "app")
        self.assert_rewritten("app", evidence="text")  # lld 15 cannot show its IR.

    def test_other_calls_pass_through(self):
        self.write("h.cpp", "int main() { return MACRO; }\n")
        for arguments in (["--version"], ["-E", "-DMACRO=0", "h.cpp"],
                          ["-c", "-DMACRO=0", "--cuda-host-only", "h.cpp"], ["h.o", "-o", "h"],
                          ["-c", "h.cpp"], ["-c", "absent.cpp"]):
            with self.subTest(arguments):
                theirs, ours = (self.call(program, "--offload-arch=gfx90a", *arguments, status=None)
                                for program in ("hipcc", WRAPPER))
                self.assertEqual((ours.returncode, ours.stdout), (theirs.returncode, theirs.stdout))
                self.assertEqual(ours.stderr.count("error"), theirs.stderr.count("error"))
        self.assertFalse((self.folder / "dump").exists())
        self.call("find", "tmp", "-mindepth", "1", "-delete")  # clang 15 leaves folders behind.


class Clang(WrapperCase):
    COMPILER = ["clang-22", "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "--cuda-device-only"]

    def clang(self, *arguments, arch="gfx942", **options):
        return self.wrap(*self.COMPILER, f"--offload-arch={arch}", *arguments, **options)

    def test_all_four_targets_through_the_variable_and_a_response_file(self):
        source = self.write("odd $(name) 'here'/my gemm.hip", GEMM_SOURCE.read_bytes())
        targets = [f"--offload-arch=gfx{n}" for n in ("908", "90a", "942", "950")]
        self.write("flags", " ".join([*self.COMPILER[1:], *targets, *GEMM]))
        # On a full gfx950 the loop is at its bound already.
        self.wrap("@flags", "-c", source, "-o", "k o.o",
                  env={"GCNWEAVE_HIPCC": "clang-22", "GCNWEAVE_FLAGS": "--grid 1"})
        self.assert_rewritten("k o.o", 4)

    def test_with_the_hip_headers(self):
        self.need("hipcc")
        self.need_system_toolchain()
        libraries = next(Path("/usr/lib").glob("*/amdgcn/bitcode"))
        self.wrap("clang-22", "-x", "hip", "-O3", "--offload-arch=gfx908", "-c", GPU_SAMPLE,
                  "-D__AMDGCN_WAVEFRONT_SIZE=64", "-mcode-object-version=5",
                  f"--rocm-device-lib-path={libraries}", "-o", "k.o")
        self.assert_rewritten("k.o")

    def test_assembly_from_stdin_to_stdout(self):
        done = self.clang(*GEMM, "-S", "--no-gpu-bundle-output", "-", "-o", "-",
                          input=GEMM_SOURCE.read_text())
        self.assertEqual(done.stdout, next(self.folder.glob("dump/*.after.s")).read_text())

    def test_save_temps(self):
        self.clang(*GEMM, "-save-temps", "-c", GEMM_SOURCE, "-o", "k.o")
        self.assert_rewritten("k.o")
        self.assertIn(".Lweave", next(self.folder.glob("*gfx942.s")).read_text())

    def test_diagnostics_and_status_are_the_compilers(self):
        for body in ("int unused;", "nonsense;"):
            source = self.write("k.hip", f"__attribute__((global)) void k() {{ {body} }}\n")
            arguments = [*self.COMPILER, "--offload-arch=gfx942", "-Wall", "-lm", "-c", source]
            theirs, ours = self.call(*arguments, status=None), self.wrap(*arguments, status=None)
            self.assertIn("k.hip:1:", ours.stderr)
            self.assertEqual((ours.returncode, ours.stderr), (theirs.returncode, theirs.stderr))

    def test_where_we_cannot_or_may_not_rewrite(self):
        plain = self.write("k.hip", "__attribute__((global)) void k() {}\n")
        self.assertEqual(self.clang("-c", plain, arch="gfx1100").stderr, "")
        self.clang(*GEMM, "-c", GEMM_SOURCE, env={"GCNWEAVE_DISABLE": "1"})
        self.assertFalse((self.folder / "dump").exists())
        for flags, status in (("", 0), ("--strict", 1)):
            done = self.clang(*GEMM, "-c", GEMM_SOURCE, "-g", "-gsplit-dwarf", status=status,
                              env={"GCNWEAVE_FLAGS": flags})
            self.assertEqual(done.stderr.count("nothing was rewritten"), 1, done.stderr)

    def test_our_own_failure_leaves_the_compilers_code(self):
        done = self.clang(*GEMM, "-c", GEMM_SOURCE, "-o", "k.o", env={"GCNWEAVE_FLAGS": "--bogus"})
        self.assertIn("warning: gemm-gfx942 was not rewritten", done.stderr)
        before = next(self.folder.glob("dump/*.before.s")).read_text()
        self.assertEqual(list(self.device_code("k.o")), [self.mnemonics(before)])

    def test_an_oversized_kernel_stops_the_build(self):
        for extra, flags in (([], "--lds-limit 1000"), (["-UBK", "-DBK=128"], "")):
            done = self.clang(*GEMM, *extra, "-c", GEMM_SOURCE, "-o", "k.o", status=1,
                              env={"GCNWEAVE_FLAGS": flags})
            self.assertRegex(done.stderr, r"'gemm' needs \d+ bytes .*\[lds-limit\]")
            self.assertFalse((self.folder / "k.o").exists())

    def test_a_saved_pass_order_is_applied(self):
        sizes = []
        for pipeline in ("default<O3>", "always-inline,function(sroa)"):
            self.write("order.json", f'{{"schema": 1, "pipeline": "{pipeline}"}}')
            done = self.clang(*GEMM, "-S", "--no-gpu-bundle-output", GEMM_SOURCE, "-o", "-",
                              env={"GCNWEAVE_FLAGS": "--pass-order order.json"})
            self.assertEqual(done.stderr, "")
            sizes.append(done.stdout.count("v_mfma"))
        self.assertGreater(sizes[0], sizes[1], "without unrolling there are fewer MFMAs")

    def test_many_copies_under_make(self):
        command = " ".join([str(WRAPPER), *self.COMPILER, "--offload-arch=gfx942", *GEMM])
        self.write("Makefile", f".PHONY: all\nall: {' '.join(f'{n}.o' for n in range(6))}\n"
                               f"%.o:\n\t{command} -fuse-cuid=none -c {GEMM_SOURCE} -o $@\n")
        self.call("make", "-r", "-j6")
        for number in range(6):
            self.assert_rewritten(f"{number}.o")

    def test_a_signal_removes_temporary_files(self):
        process = self.start(WRAPPER, *self.COMPILER, "--offload-arch=gfx942", *GEMM, "-c",
                             GEMM_SOURCE, env={"GCNWEAVE_FLAGS": "--effort 5"})
        while not list(self.folder.glob("dump/*.before.s")) and process.poll() is None:
            time.sleep(0.01)
        process.terminate()
        self.assertEqual(process.wait(), -signal.SIGTERM)


class Drivers(WrapperCase):
    """Host and device together, however the compiler is reached."""
    FLAGS = [
        "-x", "hip", "-O3", "-nogpulib", "-nogpuinc", "--offload-arch=gfx942", "-fPIC", "-c",
        "k.hip", "-o", "k.o"
    ]

    def setUp(self):
        super().setUp()
        self.write("k.hip", SMALL.replace("__gfx90a__", "__gfx942__").replace("STEPS", "4"))
        self.environment.update(GCNWEAVE_FLAGS="--strict --waves 1",
                                CCACHE_DIR=str(self.folder / "ccache"))
        self.call("clang-22", *self.FLAGS)
        self.plain = list(self.device_code("k.o"))

    def is_rewritten(self, name="k.o"):
        code = list(self.device_code(name))
        self.assertEqual(len(code), 1)
        return code != self.plain

    def script(self, name, body):
        self.write(name, f"#!/bin/bash\n{body}\n").chmod(0o755)
        return self.folder / name

    RDC = ["clang-22", "-O3", "-nogpulib", "--offload-arch=gfx942", "-fgpu-rdc", "-fPIC"]

    def test_a_link_with_thin_lto_keeps_every_kernel(self):
        thin = ["-foffload-lto=thin"]
        for first, second, link in (([], thin, []), (thin, thin, thin)):
            for name, flags in (("first", first), ("second", second)):
                self.call(*self.RDC, *flags, "-xhip", "-nogpuinc", f"-Dscale={name}", "-c", "k.hip",
                          "-o", f"{name}.o")
            self.wrap(*self.RDC, *link, "--hip-link", "-no-hip-rt", "-shared", "first.o",
                      "second.o", "-o", "k.so")
            report = self.weave_json("analyze", "k.so")
            self.assertEqual({k["name"] for k in report["kernels"]}, {"first", "second"})
            self.assertTrue(list(self.folder.glob("dump/*.after.hsaco")))

    def test_cmake_sends_the_link_through_the_wrapper(self):
        flags = " ".join(self.RDC[1:])
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.21)
            project(k CXX)
            add_executable(gcnweave::hipcc IMPORTED)
            set_target_properties(gcnweave::hipcc PROPERTIES IMPORTED_LOCATION "{WRAPPER}")
            include("{ROOT}/cmake/GcnweaveEnable.cmake")
            add_library(k SHARED k.hip)
            set_source_files_properties(k.hip PROPERTIES LANGUAGE CXX)
            target_compile_options(k PRIVATE -xhip -nogpuinc {flags})
            target_link_options(k PRIVATE --hip-link -no-hip-rt {flags})
            gcnweave_enable(k)
            """)
        self.call("cmake", "-B", "out", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++-22")
        self.call("ninja", "-C", "out")
        self.assert_rewritten("out/libk.so")

    def test_ccache_keeps_no_passing_failure(self):
        self.need("ccache")
        settings = {"GCNWEAVE_FLAGS": "--waves 1", "GCNWEAVE_SUMMARY": "later/summary"}
        self.assertIn("not rewritten", self.wrap("ccache", "clang-22", *self.FLAGS,
                                                 env=settings).stderr)
        self.assertFalse(self.is_rewritten())
        (self.folder / "later").mkdir()
        self.assertEqual(self.wrap("ccache", "clang-22", *self.FLAGS, env=settings).stderr, "")
        self.assertTrue(self.is_rewritten())

    def test_strict_fails_if_the_rewrite_cannot_start(self):
        self.wrap("clang-22", *self.FLAGS, env={"GCNWEAVE_DUMP_DIR": "k.hip/dump"}, status=1)

    def test_the_summary_tells_files_of_one_name_apart(self):
        for folder in ("a", "b", "b"):
            self.write(f"{folder}/k.hip", self.read("k.hip"))
            self.wrap("--gcnweave-summary=all", "clang-22", *self.FLAGS[:-3], f"{folder}/k.hip")
        text = self.weave("summary", "all").stdout
        self.assertRegex(text, r"(?s)2 of 2 functions.*a/k.hip.*b/k.hip")

    def test_the_new_offload_driver(self):
        self.assertEqual(self.wrap("clang-22", "--offload-new-driver", *self.FLAGS).stderr, "")
        self.assertTrue(self.is_rewritten())
        relocatable = ["clang-22", "--offload-new-driver", "-fgpu-rdc"]
        self.assertIn("link through", self.wrap(*relocatable, *self.FLAGS).stderr)
        self.wrap(*relocatable, "--hip-link", "-nogpulib", "-no-hip-rt", "--offload-arch=gfx942",
                  "-shared", "k.o", "-o", "k.so")
        self.assertTrue(self.is_rewritten("k.so"))

    def test_a_plan_that_cannot_be_split_has_its_code_object_rewritten(self):
        renames = 'sed s/\\"amdgcn-amd-amdhsa\\"/\\"amdgpu9.42-amd-amdhsa\\"/'
        compiler = self.script(
            "newer",
            f'[[ $* == *-###* ]] || exec clang-22 "$@"\nclang-22 "$@" 2>&1 | {renames} >&2')
        self.assertEqual(self.wrap(compiler, *self.FLAGS).stderr, "")
        self.assertTrue(self.is_rewritten())

    def test_code_that_was_never_seen_is_reported(self):
        compiler = self.script("opaque", "echo nothing > k.o")
        self.assertIn("error: nothing was rewritten",
                      self.wrap(compiler, *self.FLAGS, status=1).stderr)

    def test_a_compilation_database_entry_is_written(self):
        self.call("clang-22", *self.FLAGS, "-MJ", "theirs.json")
        self.wrap("clang-22", *self.FLAGS, "-MJ", "ours.json")
        theirs, ours = (json.loads(f"[{self.read(name).rstrip().rstrip(',')}]")
                        for name in ("theirs.json", "ours.json"))
        self.assertEqual([entry["file"] for entry in ours], [entry["file"] for entry in theirs])
        our_flags, their_flags = ([word for word in entries[-1]["arguments"] if word[0] == "-"]
                                  for entries in (ours, theirs))
        self.assertEqual(our_flags, their_flags)
        self.assertTrue(self.is_rewritten())

    def test_two_copies_named_hipcc(self):
        for folder in ("first", "second"):
            self.write(f"{folder}/hipcc", WRAPPER.read_bytes()).chmod(0o755)
            (self.folder / folder / "gcnweave").symlink_to(GCNWEAVE)
        self.script("real/hipcc", 'exec clang-22 "$@"')
        path = ":".join([
            *(str(self.folder / name) for name in ("first", "second", "real")), os.environ["PATH"]
        ])
        self.call("first/hipcc", *self.FLAGS, env={"PATH": path}, timeout=120)
        self.assertTrue(self.is_rewritten())

    def test_ccache_on_either_side_serves_each_setting_its_own_object(self):
        self.need("ccache")
        for command in (["ccache", WRAPPER,
                         "--gcnweave-compiler=clang-22"], [WRAPPER, "ccache", "clang-22"]):
            self.call("ccache", "--clear", "--zero-stats")
            for disabled in (0, 1, 0, 1, 0):
                self.call(*command, f"--gcnweave-disable={disabled}", *self.FLAGS)
                self.assertEqual(self.is_rewritten(), not disabled, command)
            self.assertIn("direct_cache_hit\t3", self.call("ccache", "--print-stats").stdout)

    def test_one_summary_gathers_every_compile(self):
        self.write("second.hip", self.read("k.hip"))
        for name, loops in (("k", 0), ("k", 1), ("second", 0)):
            self.wrap("clang-22", *self.FLAGS[:-3], f"{name}.hip", "--gcnweave-summary=all.jsonl",
                      f"--gcnweave-flags=--waves 1 --max-loops {loops}")
        text = self.weave("summary", "all.jsonl").stdout
        self.assertRegex(
            text,
            r"(?s)^1 of 2 functions rewritten.*modelled.*x  scale \(k-gfx942"
            r".*1 left alone: it is past --max-loops"
        )
        self.assertEqual(
            [row["rewritten"] for row in self.weave_json("summary", "all.jsonl")["kernels"]],
            [True, False])


class CompareBuilds(Case):
    def compare(self, answer, **options):
        self.write("a.c", '#include <stdio.h>\nint main() { printf("answer %d\\ntime: %d ms\\n", '
                          f"{answer}, 2 + PLAIN); }}\n")
        return self.call(sys.executable, ROOT / "scripts/compare_builds.py", "--runs", 2, "--build",
                         "cc -DPLAIN=$GCNWEAVE_DISABLE a.c -o {dir}/a", "--run", "{dir}/a",
                         "--report", "report.json", **options).stdout

    def test_equal_outputs_different_outputs_and_a_failed_build(self):
        self.assertIn("speed-up: 1.500x", self.compare("42"))
        self.assertIn('"same_output": true', self.read("report.json"))
        self.assertIn("-answer 1\n+answer 0", self.compare("PLAIN", status=1))
        self.compare("nonsense", status=2)
