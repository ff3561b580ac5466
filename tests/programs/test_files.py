"""No command loses a user's file."""
import os
import signal
import subprocess

from support import GCNWEAVE, GEMM, ROOT, Case


class Files(Case):
    def test_no_output_replaces_an_input(self):
        originals = {"k.s": GEMM.read_text() + '.include "more.s"\n', "more.s": "; more\n",
                     "t.hip": (ROOT / "templates/gemm.hip").read_text(), "r.txt": "version = 1\n",
                     "shapes": "M=256,N=256,K=256\n", "k.ll": "; empty\n"}
        for name, text in originals.items():
            self.write(name, text)
        os.symlink("k.s", self.folder / "soft.txt")
        os.link(self.folder / "k.s", self.folder / "hard.json")
        shape = "--mcpu gfx942 --shape M=256,N=256,K=256"
        for command in ["analyze k.s -o k.s", "analyze k.s -o ./tmp/../soft.txt",
                        "analyze k.s -o more.s", "lint k.s -o k.s", "lint more.s k.s -o hard.json",
                        "lint k.s --format json -o more.s", "opt k.s --report soft.txt",
                        "opt k.s -o out.s --report hard.json", "opt k.s -o more.s",
                        "opt k.s --rules r.txt -o r.txt", "opt k.s --rules r.txt --report r.txt",
                        "opt k.s -o new.txt --report ./new.txt",
                        f"specialize t.hip {shape} -o t.hip",
                        "specialize t.hip --mcpu gfx942 --shapes shapes -o shapes",
                        "tune k.ll --mcpu gfx942 -o k.ll"]:
            with self.subTest(command):
                self.assertIn("would overwrite", self.weave(*command.split(), status=2).stderr)
                self.assertEqual({name: self.read(name) for name in originals}, originals)
        with open(self.folder / "k.s") as source:
            self.assertEqual(self.start(GCNWEAVE, "analyze", "-", "-o", "k.s", stdin=source,
                                        stderr=subprocess.DEVNULL).wait(), 2)
        self.weave("opt", "k.s", "-o", "k.s")
        self.assertIn(".Lweave", self.read("k.s"))

    def test_in_place_keeps_the_owner_and_the_mode(self):
        path = self.write("k.s", GEMM.read_text())
        owner = (12345, 54321) if os.geteuid() == 0 else (os.geteuid(), os.getgroups()[-1])
        os.chown(path, *owner)
        path.chmod(0o640)
        self.weave("opt", "-i", "k.s")
        self.assertIn(".Lweave", self.read("k.s"))
        status = path.stat()
        self.assertEqual((status.st_uid, status.st_gid, status.st_mode & 0o777), (*owner, 0o640))

    def test_a_signal_while_writing_leaves_one_whole_file(self):
        text = GEMM.read_text() + ("; " + "x" * 1000 + "\n") * 30_000
        for number in signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT:
            self.write("work/k.s", text)
            process = self.start(GCNWEAVE, "opt", "-i", "-q", "--no-cache", "work/k.s")
            while process.poll() is None and len(os.listdir(self.folder / "work")) == 1:
                pass
            process.send_signal(number)
            process.wait()
            self.assertEqual(os.listdir(self.folder / "work"), ["k.s"])
            self.assertIn(".Lweave", self.read("work/k.s"))

    def test_names_cannot_steer_a_terminal(self):
        name = "a\x1b]0;title\x07\x9b.s"
        self.write(name, GEMM.read_text())
        self.write("bad" + name, '"k\x1b[2J":\n s_bogus\n')
        for command in [["analyze", name], ["verify", name, name], ["opt", "-i", name, name],
                        ["lint", "--mcpu", "gfx942", "bad" + name], ["lint", "absent" + name]]:
            done = self.weave(*command, status=None)
            self.assertNotRegex(done.stdout + done.stderr, "[\x1b\x07\x9b]")
            self.assertIn(r"a\x1b]0;title\x07", done.stdout + done.stderr)
