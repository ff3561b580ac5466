"""What gcnweave_triton needs. None of it is for other programs."""
