//! The calls of the coach module, and the request that each becomes.

use crate::calls::{max_length, no_such};
use crate::groups::*;
use crate::kinds::Stickers;
use crate::options::{Options, refuse};
use crate::texts;
use jobs::search::{Question, Request};
use jobs::{Coach, lesson, review};
use puzzle::Error;
use puzzle::calls::order_named;
use puzzle::cube::{Cube, Face, Size};
use solve::Method;
use solve::step::{Bounds, Metric};

pub fn read_coach(call: &str, options: &Options) -> Result<Coach, Error> {
    Ok(match call {
        "search" => Coach::Search(search(options)?.into()),
        "search.solve" => Coach::Search(solve_in_metric(options)?.into()),
        "lesson" => lesson(options)?,
        "review" => {
            let ReviewOptions { scramble, solution } = ReviewOptions::read(options)?;
            Coach::Review(review::Request::read(&scramble, &solution)?)
        }
        _ => return Err(no_such(call)),
    })
}

fn search(options: &Options) -> Result<Request, Error> {
    let QuestionOptions { cube, order, goal, moves, limit, extra, max_length } =
        QuestionOptions::read(options)?;
    if FacesOption::read(options)?.faces.is_some() {
        return Err(refuse("faces", texts::not_for_search));
    }
    let max_length = max_length.map_or(Bounds::LONGEST, |it| it.0);
    let question = Question {
        cube: &cube,
        order: order_named(order.as_deref())?,
        goal: goal.as_deref(),
        moves: moves.as_deref(),
        metric: MetricOption::read(options)?.metric.unwrap_or_default(),
        limit: limit.map_or(1, |limit| limit.0),
        bounds: Bounds { extra: extra.map_or(0, |extra| extra.0), max_length },
    };
    question.read()
}

/// `solve`, in a metric that only the search can count in.
fn solve_in_metric(options: &Options) -> Result<Request, Error> {
    let metric = MetricOption::read(options)?.metric.unwrap_or_default();
    let is_optimal = MethodOption::read(options)?.method == Some(Method::Optimal);
    let Stickers(cube, size) = CubeOption::read(options)?.cube;
    let Stickers(goal, goal_size) =
        GoalOption::read(options)?.goal.unwrap_or(Stickers(Cube::SOLVED, size));
    let max_length = match size {
        _ if goal_size != size => return Err(refuse("goal", texts::must_be_same_size)),
        Size::Two => max_length(options)?,
        Size::Three if is_optimal => Bounds::LONGEST,
        Size::Three => return Err(refuse("metric", texts::must_be_htm)),
    };
    let faces = if is_optimal { FacesOption::read(options)?.faces.map(|it| it.0) } else { None };
    Ok(Request::solve(&cube.facelets(size), &goal.facelets(size), faces, metric, max_length))
}

fn lesson(options: &Options) -> Result<Coach, Error> {
    let LessonOptions { cube, order, first, goal } = LessonOptions::read(options)?;
    let method = MethodOption::read(options)?.method.and_then(methods::Method::of);
    match (method, MetricOption::read(options)?.metric) {
        _ if goal.is_some() => return Err(refuse("goal", texts::not_for_lessons)),
        (None, Some(Metric::Qtm)) => return Err(refuse("metric", texts::must_not_be_qtm)),
        (Some(_), Some(Metric::Htm | Metric::Qtm)) => {
            return Err(refuse("metric", texts::must_be_stm));
        }
        _ => {}
    }
    let first = first.map_or(Some(Face::U), |first| first.0);
    let request = lesson::Request::read(&cube, order_named(order.as_deref())?, first)?.into();
    let Some(method) = method else { return Ok(Coach::Beginner(request)) };
    let time_ms = TimeOption::read(options)?.time_ms.map_or(0.0, |time| time.0);
    Ok(Coach::Speedsolve { request, method, time_ms })
}
