from memlint.language.libraries import blank_pipeline

__all__ = ["blank_pipeline"]
