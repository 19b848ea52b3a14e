use super::tables::{RDS_DBINSTANCE, by_engine, clause, clauses, listed_values, members};
use crate::prelude::*;
use crate::support::texts;
use stackproof_schema::{Schema, named_schema};
use stackproof_validate::newcomers::is_new_engine;
use stackproof_validate::validate;

rule! {
    /// A database or cache names an engine, a version, or a class for that version, that AWS does not offer.
    ///
    /// An engine or version of the right form that the bundled tables lack may be newer than they are, and gets a
    /// warning. So does one that is retired, which running databases keep.
    ///
    /// ```diff
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBInstance
    ///       Properties:
    /// -       Engine: postgresql
    /// +       Engine: postgres
    /// ```
    ///
    /// ```diff E3690
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBCluster
    ///       Properties:
    /// -       {Engine: aurora-mysql, EngineVersion: 3.05.2}
    /// +       {Engine: aurora-mysql, EngineVersion: "8.0"}
    /// ```
    ///
    /// ```diff E3695
    ///   Resources:
    ///     Sessions:
    ///       Type: AWS::ElastiCache::CacheCluster
    ///       Properties:
    /// -       {Engine: redis, EngineVersion: 7.0.7}
    /// +       {Engine: redis, EngineVersion: "7.0"}
    /// ```
    ///
    /// ```diff E3062
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBInstance
    ///       Properties:
    /// -       {Engine: aurora-mysql, EngineVersion: "8.0", DBInstanceClass: db.t3.micro}
    /// +       {Engine: aurora-mysql, EngineVersion: "8.0", DBInstanceClass: db.t3.medium}
    /// ```
    ///
    /// ```diff W3690
    ///   Resources:
    ///     Ledger:
    ///       Type: AWS::RDS::DBCluster
    ///       Properties:
    ///         Engine: aurora-mysql
    /// -       EngineVersion: 5.7.mysql_aurora.2.07.2
    /// ```
    ///
    /// ```diff W3691
    ///   Resources:
    ///     Writer:
    ///       Type: AWS::RDS::DBInstance
    ///       Properties:
    ///         Engine: aurora-mysql
    /// -       EngineVersion: 5.7.mysql_aurora.2.07.2
    /// ```
    name: "engine-version",
    ids: ["E3691", "E3690", "E3695", "E3062", "W3690", "W3691"],
    aws: [
        "Cannot find version {version} for",
        "Invalid DB engine",
        "RDS does not support creating a DB instance with the following combination",
    ],
    hooks: [
        Hook::Property("AWS::RDS::DBInstance", "", |cx, map| check(cx, map, "E3691", "extensions/aws_rds_dbinstance/engine_version")),
        Hook::Property("AWS::RDS::DBCluster", "", |cx, map| check(cx, map, "E3690", "extensions/aws_rds_dbcluster/engine_version")),
        Hook::Property("AWS::ElastiCache::CacheCluster", "", |cx, map| check(cx, map, "E3695", CACHE_VERSIONS)),
        Hook::Property("AWS::ElastiCache::ReplicationGroup", "", |cx, map| check(cx, map, "E3695", CACHE_VERSIONS)),
        Hook::Property("AWS::RDS::DBInstance", "", |cx, map| retired(cx, map, "W3691", "extensions/aws_rds_dbinstance/engine_version_deprecated")),
        Hook::Property("AWS::RDS::DBCluster", "", |cx, map| retired(cx, map, "W3690", "extensions/aws_rds_dbcluster/engine_version_deprecated")),
        Hook::Property("AWS::RDS::DBInstance", "", classes),
    ],
}

const CACHE_VERSIONS: &str = "extensions/aws_elasticache_cachecluster/engine_version";
/// Engines that once existed, and families that gain editions.
const DOUBTFUL_ENGINES: &[&str] = &["oracle-", "custom-", "db2-", "sqlserver-", "docdb"];

fn check<'a>(cx: &Context<'a>, database: Case<'a>, id: &'static str, table: &str) {
    let Some(schema) = named_schema(table) else { return };
    for (engine, name) in texts(database, "Engine") {
        let name = name.to_ascii_lowercase();
        if let Some((_, engines)) = by_engine(schema, "Engine").next().filter(|(_, engines)| !engines.contains(&name)) {
            let is_doubtful = name == "aurora"
                || DOUBTFUL_ENGINES.iter().any(|prefix| name.starts_with(prefix))
                || is_new_engine(&name, engines);
            cx.report(
                if is_doubtful { Level::Warning } else { Level::Error },
                engine,
                format_args!("{} is not an available engine", quote(&name)),
            )
            .check("engine")
            .id(id)
            .did_you_mean(nearest(&name, engines.iter()));
        }
        let is_its = |engines: Option<stackproof_schema::Names>| engines.is_some_and(|engines| engines.contains(&name));
        let Some((_, versions)) = by_engine(schema, "EngineVersion").find(|(engines, _)| is_its(*engines)) else {
            continue;
        };
        for (version, number) in texts(database.and(engine.when), "EngineVersion") {
            // A major version stands for its default release.
            if versions.contains(number)
                || versions.iter().any(|known| known.strip_prefix(number).is_some_and(|rest| rest.starts_with('.')))
            {
                continue;
            }
            let major = number.split('.').next().and_then(|major| major.parse::<u32>().ok());
            let is_malformed = match name.as_str() {
                "aurora-mysql" => {
                    !number.contains("mysql_aurora") && (number.matches('.').count() > 1 || major < Some(5))
                }
                "redis" | "valkey" => major >= Some(6) && number.matches('.').count() > 1,
                _ => major.is_none(),
            };
            cx.report(
                if is_malformed { Level::Error } else { Level::Warning },
                version,
                format_args!("{} is not a known version of `{name}`", quote(number)),
            )
            .check("version")
            .id(id)
            .and(versions.iter().last(), |draft, example| {
                draft.help(format_args!("its versions look like `{example}`"))
            });
        }
    }
}

fn retired<'a>(cx: &Context<'a>, database: Case<'a>, id: &'static str, table: &str) {
    for (version, number) in texts(database, "EngineVersion") {
        for (test, _) in named_schema(table).into_iter().flat_map(clauses) {
            let lists = |property, text: &str| {
                test.property(property).and_then(listed_values).map(|names| names.contains(text))
            };
            if lists("EngineVersion", number) == Some(true) {
                let at = At::from(version)
                    .when(database.any("Engine", |engine| lists("Engine", &engine.text()?.to_ascii_lowercase())).yes);
                cx.warning(at, format_args!("version {number} is retired: no new database can have it"))
                    .check("retired-version")
                    .id(id);
            }
        }
    }
}

/// The table has a clause for each version of each engine, so only those of the instance's engines are tried.
fn classes<'a>(cx: &Context<'a>, instance: Case<'a>) {
    let engines: Vec<_> = texts(instance, "Engine").map(|(_, name)| name).collect();
    let is_for_engine = |&member: &Schema| {
        let listed = clause(member).and_then(|(test, _)| listed_values(test.property("Engine")?));
        listed.is_none_or(|listed| engines.iter().any(|name| listed.contains(name)))
    };
    let table = instance.field("EngineVersion").and(named_schema("extensions/aws_rds_dbinstance/db_instance_class"));
    for member in table.into_iter().flat_map(members).filter(is_for_engine) {
        validate(instance, member).iter().for_each(|violation| class(cx, violation));
    }
}

fn class<'a>(cx: &Context<'a>, violation: &Violation<'a>) {
    let Some(name) = violation.case.text().filter(|name| RDS_DBINSTANCE.knows(name)) else { return };
    // Engines gain support for recent generations, but not for old ones.
    let is_old = name.chars().find(char::is_ascii_digit).is_some_and(|generation| generation < '5');
    let level = if is_old && violation.case.is_literal() { Level::Error } else { Level::Warning };
    cx.report(
        level,
        At::from(violation.case).when(violation.when),
        format_args!("this engine and version do not run on `{name}`"),
    )
    .check("instance-class")
    .id("E3062");
}
