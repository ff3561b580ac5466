import shutil

from support import BUILD, GEMM, GEMM_MACROS, GEMM_SOURCE, ROOT, Case


class Install(Case):
    def build_consumer(self, compiler, *options, kernel_flags=()):
        shutil.copytree(ROOT / "tests/programs/consumer", self.folder / "consumer")
        kernel = GEMM_SOURCE if kernel_flags else self.write("empty.cpp", "")
        self.call("cmake", "-G", "Ninja", "-S", "consumer", "-B", "out", *options,
                  f"-DCMAKE_CXX_COMPILER={compiler}", f"-DKERNEL={kernel}",
                  f"-DKERNEL_FLAGS={' '.join(kernel_flags)}")
        log = self.call("cmake", "--build", "out").stdout
        self.assertIn("proved", self.call("out/consumer", input=GEMM.read_text()).stdout)
        self.assertIn("error:", self.call("out/consumer", input="nonsense", status=2).stderr)
        return log

    def test_a_moved_installation_rewrites_and_serves_find_package(self):
        self.need("ccache")
        self.environment["CCACHE_DIR"] = str(self.folder / "ccache")
        self.call("cmake", "--install", BUILD, "--prefix", "first")
        prefix = (self.folder / "first").rename(self.folder / "moved away")
        self.assertIn("proved", self.call(prefix / "bin/gcnweave", "opt", GEMM, "-o", "k.s").stdout)
        self.call(prefix / "bin/gcnweave", "lint", self.write("k.mlir", "module {}"))
        # CMake puts `-x c++` first, and the last one counts.
        log = self.build_consumer(
            "clang++-22", f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
            kernel_flags=["-x hip -O3 -std=c++17 -nogpulib -nogpuinc --cuda-device-only",
                          "--offload-arch=gfx942", *GEMM_MACROS])
        self.assertRegex(log, r"modelled cycles .* proved")
        commands = self.call("ninja", "-C", "out", "-t", "commands").stdout
        self.assertRegex(commands, "gcnweave-hipcc.* ccache")

    def test_fetch_content_with_gcc(self):
        self.need_system_toolchain()
        shutil.copytree(
            ROOT, self.folder / "repository",
            ignore=shutil.ignore_patterns("build*/", ".git", "build", "build-*", "dist"))
        git = ["git", "-C", "repository", "-c", "user.name=test", "-c", "user.email=test@invalid"]
        for step in (["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]):
            self.call(*git, *step)
        self.build_consumer("g++", f"-DFETCH_FROM=file://{self.folder}/repository")

    def test_the_deb_carries_everything(self):
        self.need("dpkg-shlibdeps", "file")
        self.need_system_toolchain()
        self.call("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "package")
        main, companion = (next(self.folder.glob(f"package/{name}_*.deb"))
                           for name in ("gcnweave", "gcnweave-upstream"))
        needs = self.call("dpkg-deb", "-f", main, "Depends").stdout
        self.assertIn("libfmt", needs)
        self.assertNotRegex(needs, "mlir|llvm")
        self.call("dpkg-deb", "-x", main, "root")
        self.assertIn("Install the package",
                      self.call("root/usr/bin/gcnweave", "tune", "k.ll", status=2).stderr)
        self.call("dpkg-deb", "-x", companion, "root")
        for name in ("gcnweave-hipcc", "gcnweave-upstream", "gcnweave.1", "libgcnweave.so",
                     "gcnweave.h", "gcnweaveConfig.cmake", "gcnweave_triton.py", "pass-order.onnx",
                     "gcnweave-compare"):
            self.assertTrue(list(self.folder.glob(f"root/usr/**/{name}")), name)
        self.assertIn("proved", self.call("root/usr/bin/gcnweave", "opt", GEMM, "-o", "k.s").stdout)
