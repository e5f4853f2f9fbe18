<?xml version="1.0"?>
<!-- Squadrons pass in wedges, each covering the lanes of the last: weave from lane to lane, clear of the searchlight. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="aim">-72</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
      <repeat><times>6</times><action>
        <fire><direction type="sequence">24</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
      </action></repeat>
      <wait>77-42*$rank</wait>
      <fire><direction type="aim">-60</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
      <repeat><times>5</times><action>
        <fire><direction type="sequence">24</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
      </action></repeat>
      <wait>77-42*$rank</wait>
    </action></repeat>
    <fire><direction type="aim">-72</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
    <repeat><times>6</times><action>
      <fire><direction type="sequence">24</direction><speed>2.8</speed><bulletRef label="orbLeader"/></fire>
    </action></repeat>
  </action>
  <bullet label="orbLeader"><action>
    <changeSpeed><speed>0.6</speed><term>36</term></changeSpeed>
    <wait>36</wait>
    <fire><direction type="relative">0</direction><speed>1.9</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">-2</direction><speed>1.8</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">2</direction><speed>1.8</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">-4</direction><speed>1.7</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">4</direction><speed>1.7</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">-6</direction><speed>1.6</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">6</direction><speed>1.6</speed><bullet label="dart"/></fire>
    <fire><direction type="relative">0</direction><speed>1.6</speed><bullet label="round"/></fire>
    <vanish/>
  </action></bullet>
</bulletml>
