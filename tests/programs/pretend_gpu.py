"""The least that Triton asks of a tensor and of a driver, for tests on a machine with no card."""
from triton.backends.compiler import GPUTarget


class Tensor:
    dtype = "float16"

    def data_ptr(self):
        return 0

    def ptr_range(self):
        return 1 << 20


class Driver:
    def __init__(self, target):
        self.target = target

    def get_current_device(self):
        return 0

    def get_current_stream(self, device):
        return 0

    def get_current_target(self):
        return GPUTarget("hip", self.target, 64)
