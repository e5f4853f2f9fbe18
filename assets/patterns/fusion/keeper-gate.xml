<?xml version="1.0"?>
<!-- A portcullis with its doorway right under the Keeper, which is also the place to shoot from. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <actionRef label="leaf">
      <param>90</param>
    </actionRef>
    <actionRef label="leaf">
      <param>270</param>
    </actionRef>
  </action>
  <action label="leaf">
    <fire>
      <direction type="absolute">$1</direction>
      <speed>1.5</speed>
      <bulletRef label="needle"/>
    </fire>
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">0</direction>
          <speed type="sequence">0.9</speed>
          <bulletRef label="needle"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="needle">
    <action>
      <wait>30</wait>
      <changeDirection>
        <direction type="absolute">180</direction>
        <term>1</term>
      </changeDirection>
      <changeSpeed>
        <speed>1.4</speed>
        <term>1</term>
      </changeSpeed>
    </action>
  </bullet>
</bulletml>
