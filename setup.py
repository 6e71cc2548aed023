"""Finds the packages. `pyproject.toml` can't both discover them and add one from another folder."""

from setuptools import find_namespace_packages, find_packages, setup

resources = find_namespace_packages("resources", exclude=["*__pycache__"])
setup(
    packages=[
        *find_packages(include=["ginapp", "ginapp.*"]),
        "ginapp.resources",
        *(f"ginapp.resources.{name}" for name in resources),
    ]
)
