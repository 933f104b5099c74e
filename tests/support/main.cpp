#define BOOST_TEST_MODULE bowline
#include <boost/test/unit_test.hpp>
