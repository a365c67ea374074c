// The distributions and shuffles of C++, with their draws sent through `chance.h`.
#ifndef GRADER_CHANCE_HPP
#define GRADER_CHANCE_HPP
#pragma GCC system_header

#include <limits>
#include <random>
#include <utility>

#include "chance.h"

namespace grader_chance {

// Places in the source are counted from 1.
enum { SHUFFLE = 0, DISTRIBUTION = GRADER_SITES - 1 };

template <class Engine> grader_origin origin_of(Engine &) { return GRADER_ENGINE; }
inline grader_origin origin_of(std::random_device &) { return GRADER_SYSTEM; }

template <class T = int> struct uniform_int_distribution : std::uniform_int_distribution<T> {
    using Plain = std::uniform_int_distribution<T>;
    using Range = typename Plain::param_type;
    uniform_int_distribution() {}
    explicit uniform_int_distribution(T low, T high = std::numeric_limits<T>::max()) : Plain(low, high) {}
    explicit uniform_int_distribution(const Range &range) : Plain(range) {}

    template <class Engine> T operator()(Engine &engine) { return (*this)(engine, this->param()); }

    template <class Engine> T operator()(Engine &engine, const Range &range) {
        T own = Plain::operator()(engine, range);
        double outcomes = 1.0 + range.b() - range.a(), part = (0.5 + own - range.a()) / outcomes;
        double drawn = grader_draw(DISTRIBUTION, origin_of(engine), part,
                                   outcomes < GRADER_COUNTABLE ? (long long)outcomes : 0);
        return drawn == part ? own : T(range.a() + (unsigned long long)(drawn * outcomes));
    }
};

template <class T = double> struct uniform_real_distribution : std::uniform_real_distribution<T> {
    using Plain = std::uniform_real_distribution<T>;
    uniform_real_distribution() {}
    explicit uniform_real_distribution(T low, T high = 1) : Plain(low, high) {}

    template <class Engine> T operator()(Engine &engine) {
        T own = Plain::operator()(engine);
        double width = this->b() - this->a(), part = width > 0 ? (own - this->a()) / width : 0;
        double drawn = grader_fraction(DISTRIBUTION, origin_of(engine), part);
        return drawn == part ? own : T(this->a() + drawn * width);
    }
};

struct bernoulli_distribution : std::bernoulli_distribution {
    using std::bernoulli_distribution::bernoulli_distribution;

    template <class Engine> bool operator()(Engine &engine) {
        double part = std::bernoulli_distribution::operator()(engine) ? 0 : (1 + p()) / 2;
        return grader_fraction(DISTRIBUTION, origin_of(engine), part) < p();
    }
};

// The first draw turns the whole row, so that it alone can bring any item to any place.
template <class Iterator, class... Engine> void shuffle(Iterator first, Iterator last, Engine &&...) {
    auto below = [](long long count) { return grader_below(SHUFFLE, GRADER_SYSTEM, 0, count); };
    auto reverse = [](Iterator low, Iterator high) {
        while (high - low > 1) std::iter_swap(low++, --high);
    };
    if (last - first < 2) return;
    Iterator middle = first + below(last - first);
    reverse(first, middle), reverse(middle, last), reverse(first, last);
    while (last - ++first > 1) std::iter_swap(first, first + below(last - first));
}

}  // namespace grader_chance

#define GRADER_SHUFFLE(origin, own, ...) \
    (grader_is_fixed(origin) && !*grader_state.picks ? (void)own(__VA_ARGS__) : grader_chance::shuffle(__VA_ARGS__))

#endif
