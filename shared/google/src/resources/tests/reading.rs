use driftwarden_sandbox::{Failure, Fault};

use super::*;
use crate::testing::{WARDEN, scripted};

async fn firewalls(project: &Project, count: usize) -> Vec<Target> {
    let mut targets = Vec::new();
    for number in (0..count).rev() {
        targets.push(project.firewall(&format!("rule-{number}")).await);
    }
    targets
}

async fn names_read(project: &Project, targets: &[Target]) -> Vec<Value> {
    let answers = project.resources.read_many(targets).await;
    answers
        .into_iter()
        .map(|answer| answer.unwrap().map_or(Value::Null, |it| it.unpack().unwrap()["name"].take()))
        .collect()
}

fn names(targets: &[Target]) -> Vec<Value> {
    targets.iter().map(|target| json!(target.name.short())).collect()
}

#[tokio::test]
async fn only_the_api_s_own_not_found_is_a_deletion() {
    let project = Project::new(500).await;
    assert_eq!(project.resources.read(&target(FIREWALL)).await, Ok(None));
    for reply in [(404, "<html>Not Found</html>"), (200, "<html>Sign in</html>"), (200, "{}"), (403, "")] {
        let (client, _) = scripted(&[reply]).await;
        assert!(matches!(resources(client).read(&target(FIREWALL)).await, Err(CloudError::Refused(_))), "{reply:?}");
    }
}

#[tokio::test]
async fn a_name_of_another_kind_is_not_read() {
    let project = Project::new(500).await;
    let mismatched = Target { kind: target(VM).kind, ..target(FIREWALL) };
    assert!(project.resources.read(&mismatched).await.is_err());
    assert!(project.paths_called().is_empty());
}

#[tokio::test]
async fn many_are_listed_in_pages_and_one_that_the_list_lacks_is_confirmed() {
    let project = Project::new(5).await;
    let mut targets = firewalls(&project, 8).await;
    let mut expected = names(&targets);
    targets.insert(3, target(FIREWALL));
    expected.insert(3, Value::Null);
    assert_eq!(names_read(&project, &targets).await, expected);
    assert_eq!(project.paths_called(), ["global/firewalls", "global/firewalls", FIREWALL]);
    assert_eq!([9, 3].map(|count| project.resources.calls_needed(&targets[..count])), [1, 3]);
}

#[tokio::test]
async fn paging_stops_when_gets_are_cheaper() {
    let project = Project::new(1).await;
    let targets = &firewalls(&project, 8).await[..4];
    assert_eq!(names_read(&project, targets).await, names(targets));
    assert_eq!(project.paths_called().len(), 1 + 4);
}

#[tokio::test]
async fn one_aggregated_list_serves_every_region() {
    let project = Project::new(500).await;
    let mut targets = Vec::new();
    for region in ["us-east1", "europe-west1", "asia-east1", "us-west1"] {
        let router = json!({"network": "global/networks/default", "description": region});
        targets.push(project.create(&format!("regions/{region}/routers/edge"), router).await);
    }
    for (target, answer) in targets.iter().zip(project.resources.read_many(&targets).await) {
        assert!(
            target.name.path().contains(answer.unwrap().unwrap().unpack().unwrap()["description"].as_str().unwrap())
        );
    }
    assert_eq!(project.paths_called(), ["aggregated/routers"]);
}

#[tokio::test]
async fn a_denied_list_falls_back_to_gets_and_a_throttled_one_does_not() {
    let project = Project::new(500).await;
    let targets = firewalls(&project, 4).await;
    project.cloud.inject(Fault::new("GET", "firewalls", Failure::RateLimited).times(3));
    let answers = project.resources.read_many(&targets).await;
    assert!(answers.iter().all(|answer| matches!(answer, Err(CloudError::Transient(_)))));
    assert_eq!(project.paths_called(), ["global/firewalls"; 3]);

    project.cloud.deny(WARDEN, "compute.firewalls.list");
    assert_eq!(names_read(&project, &targets).await, names(&targets));
}

#[test]
fn a_read_goes_to_its_regions_host_and_keeps_a_slash_within_its_step() {
    let catalogue = driftwarden_kinds::catalogue();
    for (name, url) in [
        (
            "aiplatform/projects/p/locations/us-east1/tensorboards/1",
            "us-east1-aiplatform/v1/projects/p/locations/us-east1/tensorboards/1",
        ),
        (
            "secretmanager/projects/p/locations/us-east1/secrets/s",
            "secretmanager.us-east1.rep/v1/projects/p/locations/us-east1/secrets/s",
        ),
        ("dialogflow/projects/p/locations/global/agents/a", "dialogflow/v3/projects/p/locations/global/agents/a"),
        ("logging/projects/p/metrics/a%2Fb", "logging/v2/projects/p/metrics/a%2Fb"),
        ("logging/projects/p/sinks/a%2Fb", "logging/v2/projects/p/sinks/a%252Fb"),
    ] {
        let [name, url] = [name, url].map(|text| text.replacen('/', ".googleapis.com/", 1));
        let name = format!("//{name}").parse().unwrap();
        assert_eq!(resource(catalogue.kind_of(&name).unwrap(), &name).to_string(), format!("GET {url}"));
    }
}
