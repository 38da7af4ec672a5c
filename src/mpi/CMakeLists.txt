set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI REQUIRED COMPONENTS CXX)
pounce_add_program(pounce-mpi SOURCES main.cpp cores.cpp mpi_team.cpp
                   USES pounce_snails_tables pounce_snails_proof pounce_cli MPI::MPI_CXX)
# Only with "cmake --install build --component mpi", so that the .deb needs no MPI.
install(TARGETS pounce-mpi COMPONENT mpi EXCLUDE_FROM_ALL)
