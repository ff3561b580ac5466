import os
import re
import signal
import sys
import time

from support import GEMM_MACROS, GEMM_SOURCE, ROOT, WRAPPER, Case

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

    def assert_rewritten(self, name, count=1):
        objects = list(self.device_code(name))
        dumps = list(self.folder.glob("dump/*.after.s"))
        self.assertEqual((len(objects), len(dumps)), (count, count))
        for after in dumps:
            before = after.with_name(after.name.replace("after", "before"))
            self.assertIn(self.mnemonics(after.read_text()), objects)
            self.assertNotIn(self.mnemonics(before.read_text()), objects)
            self.assertIn('"proved": true', before.with_name(
                after.name.replace("after.s", "report.json")).read_text())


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
        self.assert_rewritten("app")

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
        self.wrap("@flags", "-c", source, "-o", "k o.o", env={"GCNWEAVE_HIPCC": "clang-22"})
        self.assert_rewritten("k o.o", 4)

    def test_with_the_hip_headers(self):
        self.need("hipcc")
        libraries = self.call("find", "/usr/lib", "-path", "*amdgcn/bitcode").stdout.split()[0]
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
        note = self.wrap(*self.COMPILER[:-1], "--offload-arch=gfx942", "--offload-arch=gfx90a",
                         "--offload-new-driver", *GEMM, "-c", GEMM_SOURCE, status=None).stderr
        self.assertEqual(note.count("nothing was rewritten"), 1, note)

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


class CompareBuilds(Case):
    def compare(self, answer, **options):
        self.write("a.c", '#include <stdio.h>\nint main() { printf("answer %d\\ntime: %d ms\\n", '
                          f"{answer}, 2 + PLAIN); }}\n")
        return self.call(sys.executable, ROOT / "scripts/compare_builds.py", "--runs", 2, "--build",
                         "cc -DPLAIN=$GCNWEAVE_DISABLE a.c -o {dir}/a", "--run", "{dir}/a",
                         **options).stdout

    def test_equal_outputs_different_outputs_and_a_failed_build(self):
        self.assertIn("speed-up: 1.500x", self.compare("42"))
        self.assertIn("-answer 1\n+answer 0", self.compare("PLAIN", status=1))
        self.compare("nonsense", status=2)
